format: 1
title: {en: A camera that lerps by a constant, zh: 插值系数固定的相机}
hint:
  en: Closing 3% of the gap in each frame is a rate per frame. Raise what remains to the power of the time that passed.
  zh: 每帧追上差距的 3%，其实是按帧计的速率。应当对剩下的比例按经过的时间取幂。
link: https://github.com/phaserjs/phaser/issues/7352
scene: free
duration: 1s
fps: 144
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      x = lerp(x, 500, 0.03)
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      remains = pow(0.97, dt * 60)
      x = lerp(x, 500, 1 - remains)
scenery:
  - {is: bounds, x: -190, width: 900, height: 100}
  - {is: ground}
  - {is: camera, x: x, hero: 500, width: 380}
  - is: fault
    when: x > expected + 15
    text: {en: "catches up too soon", zh: "追得太快"}
  - is: fault
    when: x < expected - 15
    text: {en: "lags behind", zh: "跟不上"}
