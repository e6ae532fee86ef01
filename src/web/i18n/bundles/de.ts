export default import.meta.glob<object>(
  ['../../*/locales/{,errors.}de.json', '!../../{link,online,train}/locales/de.json'],
  { eager: true, import: 'default' },
);
