import { screen } from '@testing-library/react';
import { Coach } from '@/components/who-is-who/result/coach';
import { renderIn } from '../../support/render';

test.each([
  ['exact figures as they are', (card) => [0, 1, 2, 3, 4, 5].map((bit) => (card >> bit) & 1), /^6$/, false],
  ['figures that are only bounds as such', (card) => [card], /^\d+ to 63$/, true],
])('for 64 cards, the coach gives %s', (_case, valuesOf, worst, saysSo) => {
  const cards = Array.from({ length: 64 }, (_, card) => ({ values: valuesOf(card) }));
  const view = { seat: null, boards: [{ cards, standing: [], answers: [] }] };
  renderIn('en', <Coach deck={{ cards }} wording={[]} view={view} history={{ table: { id: 'one' }, log: [] }} />);
  expect(screen.getAllByRole('definition')[1]).toHaveTextContent(worst);
  expect(screen.queryByText(/within these bounds/) !== null).toBe(saysSo);
});
