export default import.meta.glob<object>(
  [
    '../../*/locales/{,errors.}en.json',
    '!../../{broadcast,clubs,director,duplicate,league,link,online,tournament,train}/locales/en.json',
  ],
  { eager: true, import: 'default' },
);
