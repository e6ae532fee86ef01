import { Share2 } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { appUrl, reachOf } from '../lib/base-url.ts';
import { Button } from '../ui/button.tsx';
import { CopyField, SelectField } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';

interface ShareLinkProps {
  readonly label: string;
  readonly path: string;
  /** The server's own idea of where others can reach it, best first. */
  readonly addresses: readonly string[];
}

/** A link for another device: to scan, to copy or to hand to another app. */
export function ShareLink({ label, path, addresses }: ShareLinkProps): ReactNode {
  const { t } = useTranslation('online');
  const [address, setAddress] = useState(addresses.at(0));
  const url = address === undefined ? appUrl(path) : address + path;
  const reach = reachOf(new URL(url));
  return (
    <div className="share-link">
      <QRCodeSVG className="qr-code" value={url} size={208} level="M" marginSize={4} title={t('share.qr')} />
      <div className="stack">
        <CopyField label={label} value={url} />
        {'share' in navigator && (
          // Closing the browser's sheet rejects too.
          <Button variant="primary" icon={Share2} onClick={() => void navigator.share({ url }).catch(() => undefined)}>
            {t('share.send')}
          </Button>
        )}
        {address !== undefined && addresses.length > 1 && (
          <SelectField
            label={t('share.address')}
            value={address}
            options={addresses.map((value) => ({ value, label: value }))}
            onChange={setAddress}
          />
        )}
        {reach === 'computer' && <Notice>{t('share.thisComputer')}</Notice>}
        {reach === 'network' && <p className="muted small">{t('share.thisNetwork')}</p>}
      </div>
    </div>
  );
}
