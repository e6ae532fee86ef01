export default import.meta.glob<object>(
  [
    '../../*/locales/{,errors.}es.json',
    '!../../{broadcast,clubs,director,duplicate,league,link,online,tournament,train}/locales/es.json',
  ],
  { eager: true, import: 'default' },
);
