import { keyOf } from '@/lib/games/who-is-who/deck';

/** Each word that the site can translate, with the ways that authors spell it in Catalan, Spanish and English. */
const YES_NO_TRAITS = {
  glasses: 'ulleres, gafas, lentes, anteojos, glasses',
  beard: 'barba, beard',
  moustache: 'bigoti, bigote, moustache, mustache',
  hat: 'barret, sombrero, hat',
  cap: 'gorra',
  earrings: 'arracades, pendientes, aretes, earrings',
  smile: 'somriu, somriure, sonrie, sonrisa, smile, smiling',
  freckles: 'pigues, pecas, freckles',
  fringe: 'serrell, flequillo, fringe, bangs',
  bald: 'calb, calvo, bald',
};

const CHOICE_TRAITS = {
  hair: 'cabell, cabells, color de cabell, pelo, cabello, color de pelo, hair, hair colour, hair color',
  eyes: 'ulls, color ulls, ojos, color de ojos, eyes, eye colour, eye color',
  sex: 'sexe, genere, sexo, genero, sex, gender',
};

const VALUES = {
  hair: {
    blond: 'ros, rossa, rubio, rubia, blond, blonde',
    chestnut: 'castany, castanya, castano, castana, marro, marron, chestnut, brown',
    brunet: 'bru, bruna',
    black: 'negre, negro, black',
    dark: 'more, moreno, morena, fosc, oscuro, dark',
    red: 'pelroig, pel-roig, pel roig, pel-roja, vermell, pelirrojo, pelirroja, rojo, red, ginger',
    white: 'blanc, blanco, white',
    grey: 'gris, canos, canoso, grey, gray',
    long: 'llarg, largo, long',
    short: 'curt, corto, short',
    curly: 'arrissat, rizado, curly',
    straight: 'llis, liso, straight',
  },
  eyes: {
    blueEyes: 'blaus, blau, azules, azul, blue',
    greenEyes: 'verds, verd, verdes, verde, green',
    brownEyes: 'marrons, marro, castanys, marrones, marron, castanos, brown',
    blackEyes: 'negres, negre, negros, negro, black',
    darkEyes: 'foscos, oscuros, dark',
    lightEyes: 'clars, claros, light',
  },
  sex: {
    woman: 'dona, mujer, woman, female',
    man: 'home, hombre, man, male',
    girl: 'noia, nena, chica, nina, girl',
    boy: 'noi, nen, chico, nino, boy',
  },
};

type ChoiceTrait = keyof typeof CHOICE_TRAITS;
type KnownValue = { [Trait in ChoiceTrait]: keyof (typeof VALUES)[Trait] }[ChoiceTrait];

function lookUp<Word extends string>(spellings: Partial<Record<Word, string>>, written: string): Word | undefined {
  const key = keyOf(written);
  return (Object.keys(spellings) as Word[]).find((word) => spellings[word]?.split(', ').includes(key));
}

export function knownYesNoTrait(name: string): keyof typeof YES_NO_TRAITS | undefined {
  return lookUp(YES_NO_TRAITS, name);
}

export function knownChoiceTrait(name: string): ChoiceTrait | undefined {
  return lookUp(CHOICE_TRAITS, name);
}

export function knownValue(trait: ChoiceTrait, value: string): KnownValue | undefined {
  return lookUp<KnownValue>(VALUES[trait], value);
}
