import account from './account.json';
import decks from './decks.json';
import memory from './memory.json';
import pages from './pages.json';
import rooms from './rooms.json';
import rummy from './rummy.json';
import site from './site.json';
import table from './table.json';
import who from './who.json';

export const en = { site, pages, account, table, rummy, rooms, memory, who, decks };
