format: 1
title: {en: A clamp tighter than a frame, zh: 比一帧还短的上限}
hint:
  en: "A clamp of 25 ms cuts every frame below 40 FPS, and the game crawls. Set it above the longest frame of normal play."
  zh: 25 ms 的上限会截短 40 FPS 以下的每一帧，游戏就变慢了。上限应当大于正常游玩时最长的一帧。
link: https://github.com/OpenRCT2/OpenRCT2/pull/5914
scene: free
duration: 1s
fps: 30
watch: x
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      x += 200 * min(dt, 0.025)
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      x += 200 * min(dt, 0.25)
scenery:
  - {is: bounds, width: 210, height: 100}
  - {is: ground}
  - {is: flag, x: 200}
  - {is: block, x: x}
  - is: fault
    when: 1.05 * x + 3 < expected
    text: {en: "crawls, at {100 * x / expected}% speed", zh: "慢动作：只有 {100 * x / expected}% 的速度"}
