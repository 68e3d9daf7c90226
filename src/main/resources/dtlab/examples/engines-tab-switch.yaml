format: 1
title: {en: A tab switch in ten engines, zh: 切换标签页，十个引擎}
hint:
  en: After 8 s away, libGDX leaps through the wall, and MainLoop.js steps through all 8 s and hits it. The others drop most of the time.
  zh: 离开 8 秒后，libGDX 一步穿墙，MainLoop.js 逐步补完 8 秒并撞上墙，其余引擎丢掉了大部分时间。
scene: wall
duration: 9s
stalls: [{at: 0.51s, for: 8s}]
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
