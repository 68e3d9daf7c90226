format: 1
title: {en: "One game, four devices", zh: 同一个游戏，四台设备}
hint:
  en: Every device runs x += 3 for one second. Each mark is one frame; the outline is where the author meant the block to be.
  zh: 每台设备都把 x += 3 运行一秒。每个印记是一帧；空心轮廓是作者想让方块到达的位置。
scene: run
duration: 1s
loop: per-frame
params: {speed: 180}
lanes:
  - {id: slow, label: {en: Old phone, zh: 旧手机}, fps: 30}
  - {id: author, label: {en: The author's laptop, zh: 作者的笔记本}, fps: 60}
  - {id: tablet, label: {en: Tablet, zh: 平板}, fps: 120}
  - {id: fast, label: {en: Gaming monitor, zh: 电竞显示器}, fps: 144}
