format: 1
title: {en: A hitch in slow motion, zh: 慢动作中的一次卡顿}
hint:
  en: At half speed, one frame takes 0.8 s. An engine that cuts it first and then scales it leaps half as far as if it scaled first.
  zh: 半速运行时，有一帧用了 0.8 秒。先截短再缩放，跃出的距离只有先缩放的一半。
scene: run
duration: 1.5s
fps: 50
timeScale: 0.5
stalls: [{at: 0.41s, for: 780ms}]
lanes:
  - {id: unity, label: Unity 6, loop: unity}
  - id: unity-scaled
    label: {en: "Unity 6, if it scaled first", zh: Unity 6，假如先缩放}
    loop: unity
    engine: {scaleFirst: true}
  - {id: bevy, label: Bevy 0.19.1, loop: bevy}
  - id: bevy-later
    label: {en: "Bevy 0.19.1, in the later order", zh: Bevy 0.19.1，换成后来的顺序}
    loop: bevy
    engine: {speed_first: true}
  - {id: unreal, label: Unreal 5, loop: unreal}
  - {id: pixi, label: PixiJS 8.23.0, loop: pixi}
