import { ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { IconButton } from '../ui/button.tsx';
import { usePhrases } from './labels.ts';
import type { Zoom } from './use-zoom.ts';

/** Zooms a board with no pinch. */
export function ZoomButton({ zoom }: { zoom: Zoom }): ReactNode {
  const phrase = usePhrases();
  const zoomed = useSyncExternalStore(zoom.viewport.subscribe, zoom.isZoomed);
  return (
    <IconButton
      variant="secondary"
      size="small"
      icon={zoomed ? ZoomOut : ZoomIn}
      label={phrase('zoom')}
      aria-pressed={zoomed}
      onClick={zoom.toggle}
    />
  );
}
