<template extends="zine" paper="6x9"/>
