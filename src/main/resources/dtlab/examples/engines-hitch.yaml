format: 1
title: {en: One hitch in ten engines, zh: 同一次卡顿，十个引擎}
hint:
  en: One frame is 0.8 s late. Cocos, MainLoop.js and libGDX make up all of it, Phaser none, and the others a part.
  zh: 有一帧晚了 0.8 秒。Cocos、MainLoop.js 和 libGDX 全部补上，Phaser 完全不补，其余的只补一部分。
scene: run
duration: 2s
stalls: [{at: 0.51s, for: 800ms}]
lanes:
  - {id: unity, label: Unity 6, loop: unity}
  - {id: godot, label: Godot 4, loop: godot}
  - {id: cocos, label: Cocos Creator 3.8.4, loop: cocos}
  - {id: bevy, label: Bevy 0.19.1, loop: bevy}
  - {id: phaser, label: Phaser 3.90.0, loop: phaser}
  - {id: monogame, label: MonoGame 3.8.4, loop: monogame}
  - {id: mainloop-js, label: MainLoop.js 1.0.4, loop: mainloop-js}
  - {id: libgdx, label: libGDX 64fd902e, loop: libgdx}
  - {id: unreal, label: Unreal 5, loop: unreal}
  - {id: pixi, label: PixiJS 8.23.0, loop: pixi}
