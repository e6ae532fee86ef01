export default import.meta.glob<object>(
  ['../../*/locales/{,errors.}fr.json', '!../../{link,online,train}/locales/fr.json'],
  { eager: true, import: 'default' },
);
