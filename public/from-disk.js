// From a file:// address the game's modules are refused. A classic script still runs, and can say so.
if (location.protocol === 'file:') {
  const advice = document.getElementById('from-disk');
  advice.style.cssText = 'max-width: 42em; margin: 20vh auto; padding: 1em; font: 20px/1.6 sans-serif';
  advice.hidden = false;
  document.getElementById('root').remove();
}
