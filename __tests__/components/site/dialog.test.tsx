import { fireEvent, screen } from '@testing-library/react';
import { useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import { AboveDialogs } from '@/components/site/open-dialogs';
import { renderIn } from '../../support/render';

function Page({ onCard }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Ask</button>
      <button onClick={onCard} onPointerUp={onCard}>
        Card
      </button>
      <Dialog title="Sure?" isOpen={isOpen} onClose={() => setOpen(false)}>
        <button onClick={() => setOpen(false)}>Yes</button>
      </Dialog>
      <AboveDialogs>
        <p>Too late</p>
      </AboveDialogs>
    </>
  );
}

let now = 0;

function tap(name, clientX, afterMs) {
  now += afterMs;
  const target = screen.getByText(name);
  for (const type of ['pointerdown', 'pointerup', 'click']) {
    const event = new MouseEvent(type, { bubbles: true, cancelable: true, detail: 1, clientX });
    fireEvent(target, Object.defineProperties(event, { timeStamp: { value: now }, pointerType: { value: 'touch' } }));
  }
}

test.each([
  ['the second half of a double tap is dropped', 110, 150, false],
  ['a quick tap elsewhere counts', 200, 150, true],
  ['a later tap in the same place counts', 100, 600, true],
])('when a dialog closes, %s', (_rule, x, afterMs, counts) => {
  const onCard = jest.fn();
  renderIn('en', <Page onCard={onCard} />);
  tap('Ask', 0, 1000);
  tap('Yes', 100, 1000);
  tap('Card', x, afterMs);
  expect(onCard.mock.calls.length > 0).toBe(counts);
});

test('a double tap that opens a dialog does not also answer it', () => {
  renderIn('en', <Page />);
  tap('Ask', 100, 1000);
  tap('Yes', 100, 150);
  expect(screen.getByRole('dialog')).toBeVisible();
});

test('a notice moves into the dialog that opens, and out again', () => {
  renderIn('en', <Page />);
  tap('Ask', 0, 1000);
  expect(screen.getByRole('dialog')).toHaveTextContent('Too late');
  tap('Yes', 100, 1000);
  expect(screen.getByText('Too late').closest('dialog')).toBeNull();
});
