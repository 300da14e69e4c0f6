import type { ReactNode } from 'react';
import { Home } from '@/components/home/home';

export default function HomePage(): ReactNode {
  return <Home />;
}
