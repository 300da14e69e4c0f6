import { surviveTranslation } from '@/components/site/translator';

// Next runs this file on every page, before React takes the page over.
surviveTranslation();
