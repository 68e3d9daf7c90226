format: 1
title: {en: The first seconds at 30 FPS, zh: 30 FPS 下的头几秒}
scene: run
duration: 6s
fps: 30
plots: [dt]
lanes:
  - {id: unity, label: Unity 6, loop: unity}
  - {id: phaser, label: Phaser 3.90.0, loop: phaser}
