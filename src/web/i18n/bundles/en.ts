export default import.meta.glob<object>(
  ['../../*/locales/{,errors.}en.json', '!../../{link,online,train}/locales/en.json'],
  { eager: true, import: 'default' },
);
