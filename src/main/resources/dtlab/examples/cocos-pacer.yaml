format: 1
title: {en: Cocos on a 144 Hz screen, zh: 144 Hz 屏幕上的 Cocos}
hint:
  en: In a browser, Cocos ticks 60 times a second even at 144 Hz, 14 or 21 ms apart. That hides this missing dt until frameRate is raised.
  zh: 在浏览器里，即使屏幕是 144 Hz，Cocos 每秒也只更新 60 次，间隔 14 或 21 ms。漏乘 dt 的问题因此被掩盖，调高 frameRate 才暴露。
scene: run
duration: 1s
loop: cocos
engine: {webPacer: true}
params: {speed: 240}
rule: x += 4
plots: [dt]
lanes:
  - {id: at-60, label: 60 Hz, fps: 60}
  - {id: at-144, label: {en: "144 Hz, by default", zh: 144 Hz，默认设置}, fps: 144}
  - id: raised
    label: {en: "144 Hz, frameRate 144", zh: 144 Hz，frameRate 144}
    fps: 144
    engine: {frameRate: 144}
