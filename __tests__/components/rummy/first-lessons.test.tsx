import { act, render, renderHook, screen } from '@testing-library/react';
import { ShowFirstTip, ShowPuzzleRules } from '@/components/rummy/first-lessons';
import { useRemembered } from '@/components/rummy/use-remembered';

const run = (Script) => new Function(Script().props.code)();

function remember(name, value) {
  const { result } = renderHook(() => useRemembered(name));
  act(() => result.current[1](value));
}

afterEach(() => localStorage.clear());

test('the first paint shows the first tip that this browser has not been taught', () => {
  render(
    ['draw', 'joker'].map((tip) => (
      <p key={tip} data-tip={tip} hidden>
        {tip}
      </p>
    )),
  );
  remember('tips', ' draw');
  run(ShowFirstTip);
  expect(screen.getByText('draw')).not.toBeVisible();
  expect(screen.getByText('joker')).toBeVisible();
  expect(Object.keys(localStorage)).toEqual(['sobremesa.rummy.tips']);
});

test('the first paint shows the puzzle’s rules only to a newcomer', () => {
  render(<dialog data-undecided />);
  run(ShowPuzzleRules);
  screen.getByRole('dialog').close();
  remember('puzzle-introduced', 'yes');
  run(ShowPuzzleRules);
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(Object.keys(localStorage)).toEqual(['sobremesa.rummy.puzzle-introduced']);
});
