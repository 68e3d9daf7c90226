format: 1
title: {en: Milliseconds taken as seconds, zh: 把毫秒当成了秒}
hint:
  en: "Without the / 1000, a 16.7 ms frame is a 16.7 s step, and the block is gone in the first frame."
  zh: 少了 / 1000，16.7 毫秒的一帧就成了 16.7 秒的一步，方块第一帧就飞出了画面。
scene: run
duration: 2s
lanes:
  - id: seconds
    label: {en: dt in seconds, zh: dt 以秒为单位}
    note: dt = (now - last) / 1000
  - id: milliseconds
    label: {en: dt in milliseconds, zh: dt 以毫秒为单位}
    note: dt = now - last
    bugs: [milliseconds]
