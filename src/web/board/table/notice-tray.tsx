import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.tsx';
import './notice-tray.css';

interface NoticeTrayProps {
  readonly notices: ReactNode;
  /** What fills the room that the notices leave. */
  readonly children: ReactNode;
}

/**
 * The room between the scores and the board. Its size never depends on what it holds, so no notice can move the board or
 * the buttons. Notices that do not fit are scrolled to, or unfolded over the board with a button that counts them.
 */
export function NoticeTray({ notices, children }: NoticeTrayProps): ReactNode {
  const { t } = useTranslation('board');
  const room = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  /** How many notices there are, while they do not fit. */
  const [count, setCount] = useState(0);
  const [open, setOpen] = useState(false);
  if (open && count === 0) setOpen(false);

  useEffect(() => {
    const [outer, inner] = [room.current!, list.current!];
    let frame = 0;
    const measure = (): void => {
      const shown = [...inner.children].filter((notice) => notice.clientHeight > 1);
      setCount(inner.offsetHeight > outer.offsetHeight + 1 ? shown.length : 0);
    };
    // The button changes the width of what is observed, which must not happen while the observer is being told.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    });
    for (const element of [outer, inner]) observer.observe(element);
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
    };
  }, []);

  useEffect(() => {
    if (!open) return undefined;
    const foldAway = ({ target }: Event): unknown => room.current?.contains(target as Node) || setOpen(false);
    addEventListener('pointerdown', foldAway);
    return () => removeEventListener('pointerdown', foldAway);
  }, [open]);

  return (
    <div ref={room} className="table-news">
      <div className="table-tray" data-open={open || undefined}>
        <div ref={list} className="table-notices">
          {notices}
        </div>
        {count > 0 && (
          <Button
            size="small"
            className="tray-toggle"
            icon={open ? ChevronUp : ChevronDown}
            aria-label={t('notices', { number: count })}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {count > 1 && count}
          </Button>
        )}
      </div>
      <div className="table-spare">{children}</div>
    </div>
  );
}
