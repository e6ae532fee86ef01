export default import.meta.glob<object>(
  [
    '../../*/locales/{,errors.}fr.json',
    '!../../{broadcast,clubs,director,duplicate,league,link,online,tournament,train}/locales/fr.json',
  ],
  { eager: true, import: 'default' },
);
