export default import.meta.glob<object>('../../*/locales/{,errors.}en.json', { eager: true, import: 'default' });
