import { Share2 } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { appUrl } from '../lib/base-url.ts';
import { Button } from '../ui/button.tsx';
import { CopyField, SelectField } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
const HOME_NETWORK = /^((10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|.+\.local)$/;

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
  const { hostname } = new URL(url);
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
        {THIS_COMPUTER.test(hostname) && <Notice>{t('share.thisComputer')}</Notice>}
        {HOME_NETWORK.test(hostname) && <p className="muted small">{t('share.thisNetwork')}</p>}
      </div>
    </div>
  );
}
