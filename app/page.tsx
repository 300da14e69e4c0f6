import type { ReactNode } from 'react';
import { Home } from '@/components/site/home/home';

export default function HomePage(): ReactNode {
  return <Home />;
}
