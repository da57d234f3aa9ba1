import '#ui/base.css';
import '#ui/controls.css';
import { createRoot } from 'react-dom/client';
import './host/random-uuid.ts';
import '#ui/theme.ts';
import { App } from './shell/app.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(<App />);
