import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { appUrl, reachOf } from '../lib/base-url.ts';
import { call } from '../online/api/http.ts';
import { divisionName } from '../tournament/names.ts';
import { directPath, tablePath } from '../tournament/paths.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { SelectField } from '../ui/fields.tsx';
import { FailureNotice, Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { type Directed, RequireDirector } from './require-director.tsx';

function TableCards({ server: { addresses }, tournament }: Directed): ReactNode {
  const { t } = useTranslation('director');
  const { id, name, divisions } = tournament;
  const { data, error, refetch } = useQuery({
    queryKey: ['director', 'tables', id, divisions.map(({ players }) => players.length)],
    queryFn: () => call('tableKeys', { id }),
    placeholderData: keepPreviousData,
  });
  const [address, setAddress] = useState(addresses.at(0));
  const urlOf = (path: string): string => (address === undefined ? appUrl(path) : address + path);
  const root = new URL(urlOf('/'));
  const reach = reachOf(root);
  const actions = (
    <>
      <LinkButton to={directPath(id)}>{t('cards.back')}</LinkButton>
      <Button variant="primary" icon={Printer} onClick={() => print()}>
        {t('cards.print')}
      </Button>
    </>
  );
  return (
    <Page title={t('cards.title')} lead={t('cards.about')} actions={actions}>
      {address !== undefined && addresses.length > 1 && (
        <SelectField
          label={t('online:share.address')}
          value={address}
          options={addresses.map((value) => ({ value, label: value }))}
          onChange={setAddress}
        />
      )}
      {reach === 'computer' && <Notice tone="warning">{t('online:share.thisComputer')}</Notice>}
      {reach === 'network' && <Notice>{t('cards.network', { address: root.host })}</Notice>}
      {error && <FailureNotice error={error} onRetry={() => void refetch()} />}
      {data?.tables.length === 0 && <Notice>{t('cards.none')}</Notice>}
      <ol className="director-cards">
        {data?.tables.map(({ division, table, key }) => (
          <li key={key}>
            <p className="small">{divisions.length > 1 ? `${name} · ${divisionName(tournament, division)}` : name}</p>
            <h2>{t('cards.table', { table })}</h2>
            <QRCodeSVG
              value={urlOf(tablePath(id, division, table, key))}
              size={200}
              level="M"
              marginSize={4}
              title={t('online:share.qr')}
            />
            <p className="small">{t('cards.scan')}</p>
          </li>
        ))}
      </ol>
    </Page>
  );
}

export default function TableCardsPage(): ReactNode {
  return <RequireDirector>{(directed) => <TableCards {...directed} />}</RequireDirector>;
}
