export default import.meta.glob<object>('../../*/locales/{,errors.}es.json', { eager: true, import: 'default' });
