export default import.meta.glob<object>('../../*/locales/{,errors.}fr.json', { eager: true, import: 'default' });
