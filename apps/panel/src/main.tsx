// Style sheets apply in the order of these imports, so the features' rules come after the shared ones.
import '#ui/base.css';
import '#ui/controls.css';
import './shell/shell.css';
import '#ui/page.css';
import './features.ts';
import './host/random-uuid.ts';
import '#ui/theme.ts';
import { createRoot } from 'react-dom/client';
import { showLanguage } from './language.ts';
import { App } from './shell/app.tsx';

showLanguage().then(() => createRoot(document.getElementById('root') as HTMLElement).render(<App />));
