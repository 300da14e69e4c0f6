export * from './cards';
export * from './decks';
export * from './games';
export * from './rate-limits';
export * from './users';
