import { activate, createBridge, initialize } from 'react-devtools-inline/backend';

// The real backend, sent the same messages as the DevTools panel sends it.
const listeners = [];
const send = (event, payload) => listeners.forEach((listener) => listener({ event, payload }));
const wall = {
  listen: (listener) => (listeners.push(listener), () => {}),
  send: (event) =>
    event === 'getSavedPreferences' &&
    setTimeout(() =>
      send('savedPreferences', { componentFilters: [{ type: 1, value: 7, isEnabled: true }] }),
    ),
};
initialize(window);
activate(window, { bridge: createBridge(window, wall) });

function find(selector) {
  const hook = window.__REACT_DEVTOOLS_GLOBAL_HOOK__;
  const { id, rendererID } = hook.reactDevtoolsAgent.getIDForHostInstance(document.querySelector(selector));
  return { id, rendererID, renderer: hook.rendererInterfaces.get(rendererID) };
}

window.devtools = {
  inspect(selector) {
    const { id, renderer } = find(selector);
    return {
      name: renderer.getDisplayNameForElementID(id),
      props: renderer.inspectElement(1, id, null, true).value.props.data,
    };
  },
  async edit(selector, props) {
    for (const [name, value] of Object.entries(props)) {
      const { id, rendererID } = find(selector);
      send('overrideValueAtPath', { type: 'props', id, rendererID, path: [name], value });
      await new Promise(requestAnimationFrame);
    }
  },
};
