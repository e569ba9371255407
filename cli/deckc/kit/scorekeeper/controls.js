// Small makers of elements. Every text goes in as text, never as HTML.

function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(child => child || child === 0));
  return node;
}

// `key` finds the same button again after the page is redrawn, to give it back the focus.
function button(key, label, onclick, more = {}) {
  return element("button", {type: "button", "data-key": key, onclick, ...more}, label);
}

function toggle(key, label, pressed, onclick, more = {}) {
  return button(key, label, onclick, {"aria-pressed": String(Boolean(pressed)), ...more});
}

function buttons(list, kind = "", label = null) {
  return element("div", {class: `buttons ${kind}`, role: "group", "aria-label": label}, list);
}

function section(title, ...children) {
  return element("section", {"aria-label": title}, element("h2", {}, title), ...children);
}

function field(key, label, value, more = {}) {
  return element("label", {}, label, element("input", {"data-key": key, value, autocomplete: "off", ...more}));
}

function colours(category) {
  return category ? `--color:${category.color};--ink:${category.ink}` : null;
}

function symbol(category) {
  const space = "http://www.w3.org/2000/svg";
  const [svg, path] = ["svg", "path"].map(tag => document.createElementNS(space, tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", category.symbol);
  svg.append(path);
  return svg;
}

function range(first, last) {
  return Array.from({length: last - first + 1}, (_, index) => first + index);
}

async function scanCode(found, failed) {
  const video = element("video", {playsinline: ""});
  const dialog = element("dialog", {"aria-label": say("scan")}, video, button("stop", say("cancel"), () => dialog.close()));
  let stream;
  try {
    const detector = new BarcodeDetector({formats: ["qr_code"]});
    stream = video.srcObject = await navigator.mediaDevices.getUserMedia({video: {facingMode: "environment"}});
    document.body.append(dialog);
    dialog.showModal();
    await video.play();
    while (dialog.open) {
      const [code] = await detector.detect(video);
      if (code) {
        dialog.close();
        found(code.rawValue);
      }
      await new Promise(resume => setTimeout(resume, 150));
    }
  } catch {
    failed();
  } finally {
    stream?.getTracks().forEach(track => track.stop());
    dialog.remove();
  }
}
