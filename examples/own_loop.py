"""Trains a recipe in plain torch: python own_loop.py RECIPE DATASET OUT"""

import sys

import torch

import sodzoo

if __name__ == "__main__":  # on most systems, DataLoader's workers import this file
    recipe, data, out = sys.argv[1], sodzoo.Dataset(sys.argv[2]), sys.argv[3]
    device = "cuda" if torch.cuda.is_available() else "cpu"
    net = sodzoo.build(recipe, pretrained=True).to(device)
    samples = data.samples("train", size=net.plan.recipe.input.size)
    loader = torch.utils.data.DataLoader(samples, batch_size=8, shuffle=True, num_workers=2)
    criterion, optimizer = sodzoo.loss_for(net), torch.optim.AdamW(net.parameters(), 1e-3)
    model = sodzoo.Model(net, trained_on=samples, device=device)  # it follows the weights

    for epoch in range(net.plan.recipe.train.epochs):
        for batch in loader:
            loss = criterion(net(batch["image"].to(device)), batch["mask"], batch["valid"])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        print(epoch, sodzoo.evaluate(model, data, split="val")["s_measure"])
    model.save(out)
