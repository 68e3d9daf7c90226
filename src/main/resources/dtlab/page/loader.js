// Unpacks the page's data, fonts and script, and starts the script. Old syntax, so that an old browser can say that it is too old.
(function () {
  'use strict';
  var page = document.documentElement;
  var root = document.getElementById('dtlab');

  function fail(id) {
    root.textContent = '';
    document.getElementById(id).hidden = false;
    page.setAttribute('data-dtlab', 'failed');
  }

  function unpack(block) {
    var text = atob(block.textContent);
    var bytes = new Uint8Array(text.length);
    for (var i = 0; i < text.length; i++) {
      bytes[i] = text.charCodeAt(i);
    }
    return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream('gzip')));
  }

  function loadFont(name, family, weight) {
    return unpack(document.getElementById('dtlab-font-' + name)).arrayBuffer().then(function (bytes) {
      var face = new FontFace(family, bytes, {weight: weight});
      document.fonts.add(face);
      return face.load();
    }).catch(function () {
      // Some browsers refuse web fonts for safety, and then use the system's.
    });
  }

  function load() {
    var experiment = document.getElementById('dtlab-experiment');
    return Promise.all([
      unpack(document.getElementById('dtlab-script')).text().then(run),
      unpack(document.querySelector('#dtlab-figure, #dtlab-site')).json(),
      experiment ? unpack(experiment).text() : '',
      loadFont('regular', 'dtlab Sans', '400'),
      loadFont('bold', 'dtlab Sans', '700'),
      loadFont('code', 'dtlab Mono', '400')
    ]);
  }

  // The element goes again, so that "Save as" does not store a second copy.
  function run(code) {
    var script = document.createElement('script');
    script.textContent = code;
    document.head.appendChild(script).remove();
  }

  function start(parts) {
    window.dtlabPage = parts[1];
    window.dtlabPage.data.experiment = parts[2];
    window.main([]);
    page.setAttribute('data-dtlab', 'ready');
  }

  // "Save as" stores the controls as they stood.
  root.textContent = '';
  page.removeAttribute('data-dtlab');
  if (!window.DecompressionStream || !window.BigInt) {
    fail('dtlab-old');
    return;
  }
  var started = Promise.resolve().then(load).then(start);
  started.catch(function (error) {
    fail('dtlab-damaged');
    console.error(error);
  });

  // Until the script puts its own in place, window.dtlab holds each call back.
  var early = window.dtlab = {};
  ['results', 'set', 'play', 'pause', 'seek'].forEach(function (name) {
    early[name] = function () {
      var given = arguments;
      return started.then(function () {
        if (window.dtlab === early) {
          throw new Error('dtlab did not start');
        }
        return window.dtlab[name].apply(window.dtlab, given);
      });
    };
  });
})();
