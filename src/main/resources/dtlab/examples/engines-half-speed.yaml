format: 1
title: {en: Half speed in eight engines, zh: 半速运行，八个引擎}
hint:
  en: At time scale 0.5, Unity, Bevy and Phaser's Arcade step half as often, and Godot halves each step. The other four have no time scale.
  zh: 时间缩放为 0.5 时，Unity、Bevy 和 Phaser 的 Arcade 步数减半，Godot 步长减半。另外四个没有时间缩放。
scene: run
duration: 2s
timeScale: 0.5
callback: fixed
lanes:
  - {id: unity, label: Unity 6, loop: unity}
  - {id: godot, label: Godot 4, loop: godot}
  - {id: cocos, label: Cocos Creator 3.8.4, loop: cocos}
  - {id: bevy, label: Bevy 0.19.1, loop: bevy}
  - {id: phaser, label: Phaser 3.90.0, loop: phaser}
  - {id: monogame, label: MonoGame 3.8.4, loop: monogame, callback: fixed}
  - {id: mainloop-js, label: MainLoop.js 1.0.4, loop: mainloop-js, callback: fixed}
  - {id: libgdx, label: libGDX, loop: libgdx, callback: update}
