"""A screen as a phone's camera sees it: askew on a desk, a little out of focus, unevenly lit and noisy."""

from random import Random

import numpy as np
from PIL import Image, ImageFilter, ImageOps

_LONG_SIDE = 1800


def photograph(screen: Image.Image, random: Random) -> Image.Image:
    screen = ImageOps.expand(screen, max(screen.size) // 70, "#101012")
    width, height = (round(side * _LONG_SIDE / max(screen.size)) for side in screen.size)
    screen = screen.resize((width, height), Image.Resampling.LANCZOS)
    equations, targets = [], []
    for across, down in ((0, 0), (1, 0), (1, 1), (0, 1)):
        x = width * abs(across - random.uniform(0.01, 0.09))
        y = height * abs(down - random.uniform(0.01, 0.09) * min(1, 1.5 * width / height))
        u, v = across * width, down * height
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        targets += [u, v]
    perspective = np.linalg.solve(equations, targets).tolist()
    desk = random.choice(["#8a7358", "#c9c4ba", "#4a4d52"])
    seen = screen.transform(screen.size, Image.Transform.PERSPECTIVE, perspective, Image.Resampling.BICUBIC, 1, desk)
    pixels = np.asarray(seen.filter(ImageFilter.GaussianBlur(random.uniform(0.6, 1.2))), dtype=np.float32)
    ys, xs = np.linspace(0, 1, height, dtype=np.float32)[:, None], np.linspace(0, 1, width, dtype=np.float32)
    light = 0.86 + random.uniform(-0.25, 0.25) * (xs - 0.5) + random.uniform(-0.25, 0.25) * (ys - 0.5)
    glare = random.uniform(15, 50) * np.exp(-((xs - random.random()) ** 2 + (ys - random.random()) ** 2) / 0.06)
    tint = np.array([random.uniform(0.94, 1.04) for _ in range(3)], dtype=np.float32)
    noise = np.random.default_rng(random.getrandbits(32)).standard_normal((height, width, 1), dtype=np.float32)
    pixels = pixels * light[..., None] * tint + glare[..., None] + 10 + noise * random.uniform(2, 6)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
