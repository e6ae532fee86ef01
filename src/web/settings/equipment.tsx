import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type * as Readers from '../../formats/equipment-file.ts';
import { formatLayout, formatTileSet, MAX_EQUIPMENT_BYTES } from '../../formats/equipment.ts';
import { atPlace, printable } from '../../rules/errors.ts';
import { getLayout, type Layout } from '../../rules/layout.ts';
import { fullBag, type TileSet } from '../../rules/tile-set.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { errorMessage } from '../i18n/error-message.ts';
import type { Collection } from '../storage/collection.ts';
import { idOfName, ownLayouts, ownTileSets } from '../storage/collections.ts';
import { useLayouts, useTileSets } from '../storage/equipment.ts';
import { downloadFile, readFile } from '../storage/files.ts';
import { useCollection } from '../storage/hooks.ts';
import { Button, FileButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Item } from './item.tsx';
import { Section } from '../ui/page.tsx';

interface EquipmentListProps<T> {
  readonly kind: 'tiles' | 'board';
  readonly collection: Collection<T>;
  /** Built in or the user's. */
  readonly all: readonly T[];
  readonly parser: (readers: typeof Readers) => (bytes: Uint8Array, name: string) => T;
  readonly example: () => string;
  readonly describe: (value: T) => string;
}

/** A name that nothing in `taken` has: a file is often an edited copy of a built-in one, name and all. */
function freeName(wanted: string, taken: readonly { name: string }[]): string {
  let name = wanted;
  for (let count = 2; taken.some((other) => idOfName(other.name) === idOfName(name)); count++)
    name = `${wanted}-${count}`;
  return name;
}

function EquipmentList<T extends { name: string }>({
  kind,
  collection,
  all,
  parser,
  example,
  describe,
}: EquipmentListProps<T>): ReactNode {
  const { t } = useTranslation('settings');
  const own = useCollection(collection) ?? [];
  const [error, setError] = useState<unknown>();
  const add = async (file: File): Promise<void> => {
    setError(undefined);
    const bytes = await readFile(file, MAX_EQUIPMENT_BYTES);
    // The readers bring the detector of encodings, which is large.
    const parse = parser(await import('../../formats/equipment-file.ts'));
    const stem = file.name.replace(/(?<=.)\.[^.]*$/, '');
    const value = atPlace(printable(file.name), () => parse(bytes, stem));
    const name = freeName(value.name, all);
    await collection.put(idOfName(name), { ...value, name });
  };
  return (
    <>
      <ul className="settings-items" hidden={own.length === 0}>
        {own.map(({ id, value }) => (
          <Item
            key={id}
            name={value.name}
            about={describe(value)}
            removal={{ warning: t('equipment.warning'), run: () => collection.remove(id) }}
          />
        ))}
      </ul>
      <div className="row">
        <FileButton label={t(`equipment.${kind}.add`)} onFile={(file) => void add(file).catch(setError)} />
        <Button variant="quiet" icon={Download} onClick={() => downloadFile(`my-${kind}.txt`, example())}>
          {t(`equipment.${kind}.example`)}
        </Button>
      </div>
      {error !== undefined && <Notice tone="danger">{errorMessage(error)}</Notice>}
    </>
  );
}

export function Equipment(): ReactNode {
  const { t } = useTranslation('settings');
  return (
    <Section title={t('equipment.title')}>
      <p className="muted small">{t('equipment.about')}</p>
      <EquipmentList<TileSet>
        kind="tiles"
        collection={ownTileSets}
        all={useTileSets()}
        parser={({ parseTileSet }) => parseTileSet}
        example={() => formatTileSet({ ...getTileSet('english'), name: 'my-tiles' })}
        describe={(tileSet) => t('words:tileCount', { count: fullBag(tileSet).length })}
      />
      <EquipmentList<Layout>
        kind="board"
        collection={ownLayouts}
        all={useLayouts()}
        parser={({ parseLayout }) => parseLayout}
        example={() => formatLayout({ ...getLayout('standard'), name: 'my-board' })}
        describe={({ size }) => `${size}×${size}`}
      />
    </Section>
  );
}
