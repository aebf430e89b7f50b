/*! Bundled with Preact: MIT licence, copyright Jason Miller. */
import { render } from 'preact';
import { App } from './app.js';

const { lang, dataset } = document.documentElement;
render(
  <App usualLanguage={lang === 'zh' ? 'zh' : 'en'} teaching={dataset.command === 'teach'} />,
  document.body,
);
