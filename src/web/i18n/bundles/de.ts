export default import.meta.glob<object>(
  ['../../*/locales/{,errors.}de.json', '!../../{online,train}/locales/de.json'],
  { eager: true, import: 'default' },
);
