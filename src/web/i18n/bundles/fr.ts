export default import.meta.glob<object>(
  ['../../*/locales/{,errors.}fr.json', '!../../{online,train}/locales/fr.json'],
  { eager: true, import: 'default' },
);
