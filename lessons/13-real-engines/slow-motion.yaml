format: 1
title: {en: Slow motion in two engines, zh: 两个引擎的慢动作}
scene: jump
duration: 3s
view: area
fps: 60
timeScale: 0.2
callback: fixed
lanes:
  - {id: unity, label: Unity 6, loop: unity}
  - {id: godot, label: Godot 4, loop: godot}
