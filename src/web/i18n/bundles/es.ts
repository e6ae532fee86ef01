export default import.meta.glob<object>(
  ['../../*/locales/{,errors.}es.json', '!../../{link,online,train}/locales/es.json'],
  { eager: true, import: 'default' },
);
