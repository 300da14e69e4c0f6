import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { playSound } from '@/components/site/sound';

/** Calls the player back when their turn comes: with a sound, and in the tab's title. */
export function useTurnAlert(isMyTurn: boolean): void {
  const prefix = `${useTranslations('table')('yourTurn')} · `;

  useEffect(() => {
    if (isMyTurn) playSound('turn');
  }, [isMyTurn]);

  useEffect(() => {
    if (!isMyTurn) return;
    function mark(): void {
      if (!document.title.startsWith(prefix)) document.title = prefix + document.title;
    }
    mark();
    // Next sets the page's own title whenever its metadata arrives, which may be after this.
    const observer = new MutationObserver(mark);
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    return () => {
      observer.disconnect();
      if (document.title.startsWith(prefix)) document.title = document.title.slice(prefix.length);
    };
  }, [isMyTurn, prefix]);
}
