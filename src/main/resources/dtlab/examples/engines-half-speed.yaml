format: 1
title: {en: Half speed in ten engines, zh: 半速运行，十个引擎}
hint:
  en: Unity, Bevy and Phaser's Arcade step half as often (wider gaps between marks), and Godot, Unreal and PixiJS halve each step. The rest have no time scale.
  zh: Unity、Bevy 和 Phaser 的 Arcade 步数减半（印记更稀疏），Godot、Unreal 和 PixiJS 步长减半，其余引擎没有时间缩放。
scene: run
duration: 1s
timeScale: 0.5
callback: fixed
lanes:
  - {id: unity, label: Unity 6, loop: unity}
  - {id: godot, label: Godot 4, loop: godot}
  - {id: cocos, label: Cocos Creator 3.8.4, loop: cocos}
  - {id: bevy, label: Bevy 0.19.1, loop: bevy}
  - {id: phaser, label: Phaser 3.90.0, loop: phaser}
  - {id: monogame, label: MonoGame 3.8.4, loop: monogame}
  - {id: mainloop-js, label: MainLoop.js 1.0.4, loop: mainloop-js}
  - {id: libgdx, label: libGDX 64fd902e, loop: libgdx, callback: update}
  - {id: unreal, label: Unreal 5, loop: unreal, callback: update}
  - {id: pixi, label: PixiJS 8.23.0, loop: pixi, callback: update}
