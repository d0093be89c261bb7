import '@fontsource-variable/fraunces';
import '@fontsource-variable/inter';
import './components/ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './components/shell/App';
import { UpdateOffer } from './components/shell/UpdateOffer';
import { guardDoubleClicks } from './components/ui/double-click';
import { keepTypedText } from './components/ui/typing';
import { explainLoadFailures } from './offline/load-failures';
import { keepOffline } from './offline/updates';

explainLoadFailures();
if (import.meta.env.PROD) keepOffline();
guardDoubleClicks();
keepTypedText();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
    <UpdateOffer />
  </StrictMode>,
);
