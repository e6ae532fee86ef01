export default import.meta.glob<object>('../../*/locales/{,errors.}de.json', { eager: true, import: 'default' });
