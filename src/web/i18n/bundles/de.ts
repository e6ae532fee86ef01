export default import.meta.glob<object>(
  [
    '../../*/locales/{,errors.}de.json',
    '!../../{broadcast,clubs,director,duplicate,league,link,online,tournament,train}/locales/de.json',
  ],
  { eager: true, import: 'default' },
);
