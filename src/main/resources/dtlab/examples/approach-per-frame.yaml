format: 1
title: {en: Acceleration limited per frame, zh: 按帧限制的加速}
hint:
  en: "Top speed comes after 40 frames, however long they are. Scale the limits by dt, and not the whole clamp."
  zh: 无论一帧多长，40 帧之后就到最高速。要乘 dt 的是上下限，而不是整个 clamp。
link: https://github.com/uheartbeast/youtube-tutorials/pull/7
scene: free
duration: 1.5s
fps: 20
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      vx += clamp(400 - vx, -10, 10)
      x += vx * dt
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      before = vx
      vx += clamp(400 - vx, -600 * dt, 600 * dt)
      x += (before + vx) / 2 * dt
scenery:
  - {is: bounds, width: 490, height: 100}
  - {is: ground}
  - {is: flag, x: 467}
  - {is: block, x: x, on: vx < 400}
  - is: fault
    when: x < 0.8 * expected - 8
    text: {en: "gets going too slowly", zh: "起步太慢"}
  - is: fault
    when: x > 1.2 * expected + 8
    text: {en: "gets going too fast", zh: "起步太快"}
