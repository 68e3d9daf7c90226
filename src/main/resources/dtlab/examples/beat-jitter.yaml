format: 1
title: {en: Physics and screen beat against each other, zh: 物理频率与屏幕频率打拍子}
hint:
  en: "Drawing the latest 50 Hz state moves by 0 or 12 px in a frame that should move 10. Interpolated, every frame moves its share."
  zh: 直接画 50 Hz 的最新状态，本该走 10 px 的一帧会走 0 或 12 px。插值之后，每帧都恰好走自己的那一份。
link: https://github.com/godotengine/godot/issues/9561
scene: free
duration: 1s
fps: 60
designFps: 50
watch: worst
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      n = floor((t + dt) * 50 + 0.001)
      drawn = 12 * n
      slip = abs(drawn - x - 600 * dt)
      if (t > 0 && slip > worst) worst = slip
      x = drawn
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      n = floor((t + dt) * 50 + 0.001)
      alpha = (t + dt) * 50 - n
      drawn = 12 * (n - 1 + alpha)
      slip = abs(drawn - x - 600 * dt)
      if (t > 0 && slip > worst) worst = slip
      x = drawn
scenery:
  - {is: bounds, x: -24, width: 56, height: 100}
  - {is: ground}
  # Places are measured from a hero who runs evenly, one step behind.
  - {is: camera, x: "t > 0 ? x - 600 * t + 12 : 0", hero: 0, width: 36}
  - is: fault
    when: worst > 1
    text: {en: "judders, by up to {worst} px", zh: "一顿一顿，最多差 {worst} px"}
  - is: success
    when: t > 0.1
    text: {en: "smooth", zh: "平滑"}
